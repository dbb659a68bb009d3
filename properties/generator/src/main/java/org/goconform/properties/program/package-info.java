/**
 * The {@code program.*} rules: typed random programs that have no law of their own, and that the
 * judge follows step by step.
 */
package org.goconform.properties.program;
