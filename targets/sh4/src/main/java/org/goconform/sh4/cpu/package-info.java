/** The SH-4 instruction set, one class for each group of the manual, and the state it works on. */
package org.goconform.sh4.cpu;
