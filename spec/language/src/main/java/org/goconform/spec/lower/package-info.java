/** Turns a checked tree into the IR. Nothing here can refuse a program. */
package org.goconform.spec.lower;
