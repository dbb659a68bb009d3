package org.goconform.unicorn;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import net.fornwall.jelf.ElfFile;
import net.fornwall.jelf.ElfSegment;
import net.fornwall.jelf.ElfSymbol;

/** The committed ARM image: its segments and symbols. */
final class ArmImage {
  private final byte[] file;
  private final ElfFile elf;
  private final Map<String, ElfSymbol> byName = new HashMap<>();
  private final TreeMap<Integer, ElfSymbol> byAddress = new TreeMap<>(Integer::compareUnsigned);

  ArmImage(byte[] file) {
    this.file = file;
    elf = ElfFile.from(file);
    for (ElfSymbol symbol : elf.getSymbolTableSection().symbols) {
      if (symbol.st_name != 0) {
        byName.put(symbol.getName(), symbol);
      }
      if (symbol.st_size > 0) {
        byAddress.putIfAbsent((int) symbol.st_value, symbol);
      }
    }
  }

  /** jelf reads its file through one cursor, so one thread at a time. */
  synchronized void loadInto(ArmMemory memory) {
    for (int i = 0; i < elf.e_phnum; i++) {
      ElfSegment segment = elf.getProgramHeader(i);
      if (segment.p_type == ElfSegment.PT_LOAD) {
        int start = (int) segment.p_offset;
        memory.write(
            (int) segment.p_vaddr, Arrays.copyOfRange(file, start, start + (int) segment.p_filesz));
      }
    }
  }

  OptionalInt address(String name) {
    ElfSymbol symbol = byName.get(name);
    return symbol == null ? OptionalInt.empty() : OptionalInt.of((int) symbol.st_value);
  }

  Optional<String> symbolAt(int address) {
    return Optional.ofNullable(byAddress.get(address)).map(ElfSymbol::getName);
  }

  boolean isFunction(int address) {
    ElfSymbol symbol = byAddress.get(address);
    return symbol != null && symbol.getType() == ElfSymbol.STT_FUNC;
  }

  /** An address with its symbol, such as {@code 0x8c010a3c (memmove+0x1c)}. */
  String describe(int address) {
    Map.Entry<Integer, ElfSymbol> below = byAddress.floorEntry(address);
    return below == null
            || Integer.toUnsignedLong(address - below.getKey()) >= below.getValue().st_size
        ? "0x%08x".formatted(address)
        : "0x%08x (%s+0x%x)"
            .formatted(address, below.getValue().getName(), address - below.getKey());
  }
}
