/** Go programs as text, and what every other package shares. */
package org.goconform.spec;
