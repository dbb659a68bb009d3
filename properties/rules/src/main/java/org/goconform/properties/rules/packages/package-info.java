/** The rules on the packages {@code unsafe}, {@code slices} and {@code maps}. */
package org.goconform.properties.rules.packages;
