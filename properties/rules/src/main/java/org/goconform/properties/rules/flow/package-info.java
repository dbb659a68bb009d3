/** The rules on {@code goto} and on ranges over functions. */
package org.goconform.properties.rules.flow;
