/** The rules on what a Swiss map looks like in the target's own memory. */
package org.goconform.properties.rules.swiss;
