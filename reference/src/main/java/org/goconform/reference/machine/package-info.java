/**
 * What compiled code runs on: the state of a run, its frames and variables, calls and panics, and
 * floating-point arithmetic.
 */
package org.goconform.reference.machine;
