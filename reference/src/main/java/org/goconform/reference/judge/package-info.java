/**
 * The acceptor. It does not predict one output: it searches the runs that Go allows for one that
 * prints what the target printed, reading the target's choices from that output where it can.
 */
package org.goconform.reference.judge;
