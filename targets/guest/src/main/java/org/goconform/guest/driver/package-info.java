/**
 * The host side of the Go driver: a {@link org.goconform.spec.runtime.GoRuntime} whose data lives
 * in guest memory and whose operations are calls of code that gccgo compiled.
 */
package org.goconform.guest.driver;
