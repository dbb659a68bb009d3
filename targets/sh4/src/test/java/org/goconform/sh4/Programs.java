package org.goconform.sh4;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.InstructionSet;

/** Builds small ELF executables from assembly text, so that most tests need no cross tools. */
public final class Programs {
  public static final int CODE = 0x8C010000;
  public static final int DATA = 0x8C100000;

  private static final int DATA_SIZE = 1 << 20;
  private static final int HEADERS = 4096;
  private static final Map<String, Integer> WORDS = new HashMap<>();

  static {
    for (int word = 0xFFFF; word >= 0; word--) {
      if (InstructionSet.decode(word) != InstructionSet.UNDEFINED) {
        WORDS.put(Disassembler.format(word, CODE), word);
      }
    }
  }

  private Programs() {}

  /**
   * Assembles statements, parted by newlines or semicolons. {@code name:} starts a function and
   * {@code .name:} is a local label; {@code %name} is the address of either.
   */
  public static Image assemble(String source) {
    Map<String, Integer> labels = new LinkedHashMap<>();
    Map<Integer, String> statements = new LinkedHashMap<>();
    int end = CODE;
    for (String line : source.replace(":", ":;").split("[;\n]")) {
      String statement = line.strip();
      if (statement.endsWith(":")) {
        labels.put(statement.substring(0, statement.length() - 1), end);
      } else if (statement.equals(".align")) {
        end = (end + 3) & ~3;
      } else if (!statement.isEmpty()) {
        statements.put(end, statement);
        end += statement.startsWith(".long") ? 4 : 2;
      }
    }
    short[] code = new short[(end - CODE) / 2];
    statements.forEach((address, statement) -> encode(code, address, statement, labels));
    labels.keySet().removeIf(name -> name.startsWith("."));
    return Image.of(elf(CODE, code, labels));
  }

  private static void encode(
      short[] code, int address, String statement, Map<String, Integer> labels) {
    boolean data = statement.startsWith(".");
    // WORDS holds each instruction as it reads at CODE, so a label moves by the same distance.
    int shift = data ? 0 : (statement.matches("mov(\\.l|a) .*") ? address & ~3 : address) - CODE;
    String text =
        Pattern.compile("%([.\\w]+)")
            .matcher(statement)
            .replaceAll(label -> "0x" + Integer.toHexString(labels.get(label.group(1)) - shift));
    int value = data ? Long.decode(text.substring(6)).intValue() : word(text);
    code[(address - CODE) / 2] = (short) value;
    if (statement.startsWith(".long")) {
      code[(address - CODE) / 2 + 1] = (short) (value >> 16);
    }
  }

  public static int word(String instruction) {
    return Objects.requireNonNull(WORDS.get(instruction), instruction);
  }

  /** An executable with one section of code, whose functions each reach to the next. */
  public static byte[] elf(int address, short[] code, Map<String, Integer> functions) {
    int size = 2 * code.length;
    var names = new ByteArrayOutputStream();
    names.writeBytes("\0.strtab\0".getBytes(StandardCharsets.UTF_8));
    ByteBuffer symbols = buffer(16 * functions.size());
    functions.forEach(
        (name, start) -> {
          int end =
              functions.values().stream().filter(a -> a > start).findFirst().orElse(address + size);
          symbols.putInt(names.size()).putInt(start).putInt(end - start).putInt(0x10012);
          names.writeBytes(("_" + name + "\0").getBytes(StandardCharsets.UTF_8));
        });
    int symbolsAt = HEADERS + size;
    int namesAt = symbolsAt + symbols.capacity();
    int sectionsAt = namesAt + names.size();
    ByteBuffer file = buffer(sectionsAt + 4 * 40);
    put(file, 0x464C457F, 0x010101, 0, 0, 42 << 16 | 2, 1, address, 52, sectionsAt, 9);
    put(file, 32 << 16 | 52, 40 << 16 | 2, 3 << 16 | 4);
    put(file, 1, HEADERS, address, address, size, size, 5, 4096);
    put(file, 1, 0, address + DATA - CODE, 0, 0, DATA_SIZE, 6, 4096);
    file.position(HEADERS);
    for (short word : code) {
      file.putShort(word);
    }
    file.put(symbols.array()).put(names.toByteArray()).put(new byte[40]);
    put(file, 0, 1, 6, address, HEADERS, size, 0, 0, 4, 0);
    put(file, 0, 2, 0, 0, symbolsAt, symbols.capacity(), 3, 0, 4, 16);
    put(file, 1, 3, 0, 0, namesAt, names.size(), 0, 0, 1, 0);
    return file.array();
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static void put(ByteBuffer buffer, int... values) {
    Arrays.stream(values).forEach(buffer::putInt);
  }

  static void fill(Board board, int address, int length, int value) {
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) value);
    board.write(address, bytes);
  }
}
