/**
 * How long a Dreamcast takes: the SH-4's pipeline, its caches and the SDRAM behind them. The model
 * watches the interpreter and changes nothing but the clock. docs/timing.md gives its sources.
 */
package org.goconform.sh4.timing;
