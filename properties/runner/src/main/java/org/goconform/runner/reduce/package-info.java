/** Shrinks a failing Go program by editing its syntax tree. */
package org.goconform.runner.reduce;
