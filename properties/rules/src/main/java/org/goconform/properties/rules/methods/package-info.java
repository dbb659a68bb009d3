/** The rules on methods, interfaces, embedded fields and struct tags. */
package org.goconform.properties.rules.methods;
