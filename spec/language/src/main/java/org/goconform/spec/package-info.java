/** A Go program, from its text to its checked form, and the releases of Go. */
package org.goconform.spec;
