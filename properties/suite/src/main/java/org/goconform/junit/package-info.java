/** Every rule as a JUnit 5 test of your own target. */
package org.goconform.junit;
