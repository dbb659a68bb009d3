/** The catalogue of rules, read from the chapters of the book. */
package org.goconform.spec.rules;
