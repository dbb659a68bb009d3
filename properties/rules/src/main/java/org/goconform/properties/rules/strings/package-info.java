/** The rules on strings: their bytes, literals, conversions and ranges. */
package org.goconform.properties.rules.strings;
