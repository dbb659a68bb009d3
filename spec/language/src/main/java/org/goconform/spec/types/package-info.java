/** Go's types, and how they are laid out in memory. */
package org.goconform.spec.types;
