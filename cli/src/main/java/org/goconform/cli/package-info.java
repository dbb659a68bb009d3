/** The {@code goconform} command: its options, and the wiring of targets, runner and reports. */
package org.goconform.cli;
