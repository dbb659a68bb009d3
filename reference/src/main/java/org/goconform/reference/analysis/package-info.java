/**
 * What can be told from the IR without running it: what an expression may do, which memory may be
 * shared, what a statement may write, and whether the order of a range over a map matters.
 */
package org.goconform.reference.analysis;
