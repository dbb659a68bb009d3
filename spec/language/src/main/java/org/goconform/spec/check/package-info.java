/** Finds what each name means and the type of each expression, or the first fault in a file. */
package org.goconform.spec.check;
