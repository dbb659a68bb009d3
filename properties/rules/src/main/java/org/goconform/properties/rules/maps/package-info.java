/** The rules on maps as a program sees them: entries, keys, nil maps and iteration. */
package org.goconform.properties.rules.maps;
