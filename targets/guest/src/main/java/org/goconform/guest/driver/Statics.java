package org.goconform.guest.driver;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;

/** What a compiler would put in a program's read-only data: string constants and descriptors. */
final class Statics {
  private static final int BYTES = 512 << 10;

  private final Machine machine;
  private final Map<String, Slot> strings = new HashMap<>();
  private final int end;
  private int next;

  Statics(Machine machine, int start) {
    this.machine = machine;
    this.next = start;
    this.end = start + BYTES;
  }

  /** Zeroed room, aligned to a word. */
  int reserve(int size) {
    if (size > end - next) {
      throw new Halt(
          Ending.NOT_RUN, "the program's constants and types take more than the driver's 512 KB");
    }
    int address = next;
    next += Shape.roundUp(size, Abi.WORD);
    return address;
  }

  int bytes(byte[] bytes) {
    int address = reserve(bytes.length);
    machine.write(address, bytes);
    return address;
  }

  int words(int... words) {
    int address = reserve(words.length * Abi.WORD);
    for (int i = 0; i < words.length; i++) {
      machine.write32(address + i * Abi.WORD, words[i]);
    }
    return address;
  }

  /** The header of a constant string. */
  Slot string(String text) {
    Slot header = strings.get(text);
    if (header == null) {
      header = new Slot(reserve(2 * Abi.WORD));
      int data = text.isEmpty() ? 0 : bytes(text.getBytes(StandardCharsets.ISO_8859_1));
      machine.write32(header.address(), data);
      machine.write32(header.address() + Abi.WORD, text.length());
      strings.put(text, header);
    }
    return header;
  }

  static String stringAt(Machine machine, int header) {
    int length = machine.read32(header + Abi.WORD);
    if (length < 0 || length > Shape.LARGEST) {
      throw new Halt(Ending.CRASHED, "a string has the impossible length " + length);
    }
    return length == 0
        ? ""
        : new String(machine.read(machine.read32(header), length), StandardCharsets.ISO_8859_1);
  }
}
