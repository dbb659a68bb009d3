/** The values that the evaluator, the reference runtime and the judge all make. */
package org.goconform.reference.values;
