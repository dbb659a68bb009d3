/** The rules on what a bucket map looks like in the target's own memory. */
package org.goconform.properties.rules.buckets;
