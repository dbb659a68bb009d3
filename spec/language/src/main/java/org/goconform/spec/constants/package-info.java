/** The exact values of constant expressions. */
package org.goconform.spec.constants;
