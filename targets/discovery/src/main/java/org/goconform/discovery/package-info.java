/** Finds a target by its name, on the class path and in {@code goconform.toml}. */
package org.goconform.discovery;
