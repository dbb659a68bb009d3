/** The rules on values of a type parameter. */
package org.goconform.properties.rules.generics;
