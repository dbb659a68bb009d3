package org.goconform.sh4;

/**
 * A name in a guest program.
 *
 * @param name as in C, without the underscore that sh-elf puts first
 * @param size in bytes; 0 if the ELF file does not say
 */
public record Symbol(String name, int address, int size, boolean function) {}
