/** {@code sh4-gccgo}: whole programs, compiled by {@code sh-elf-gccgo}, on the emulated board. */
package org.goconform.guest.compiled;
