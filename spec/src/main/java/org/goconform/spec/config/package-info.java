/** {@code goconform.toml}: a user's own targets and profiles. */
package org.goconform.spec.config;
