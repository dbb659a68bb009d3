/** The rules on what survives a garbage collection, and on what does not. */
package org.goconform.properties.rules.collector;
