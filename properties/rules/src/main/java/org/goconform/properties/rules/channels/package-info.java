/** The rules on channels, {@code select} and goroutines. */
package org.goconform.properties.rules.channels;
