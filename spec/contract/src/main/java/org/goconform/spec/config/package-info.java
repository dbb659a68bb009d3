/** Tables of settings, as a TOML file holds them and a target receives them. */
package org.goconform.spec.config;
