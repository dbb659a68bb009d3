/** Text as users write it and as programs print it. */
package org.goconform.spec.text;
