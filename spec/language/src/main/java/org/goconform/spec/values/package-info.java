/** The values that need no memory: booleans, numbers and functions. */
package org.goconform.spec.values;
