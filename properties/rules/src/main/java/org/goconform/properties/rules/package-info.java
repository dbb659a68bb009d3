/**
 * The properties of the rules on values, strings, arrays, slices and maps: a class for each topic.
 */
package org.goconform.properties.rules;
