/** What a property is written with: a rule id, a Go program, and a law about its outcome. */
package org.goconform.properties.kit;
