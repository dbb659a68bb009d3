package org.goconform.guest.images;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells whether a member of an archive is code for the Dreamcast, by its ELF header. */
final class ObjectFile {
  static final String MAGIC = "\177ELF";

  private static final int HEADER_BYTES = 52;
  private static final int EI_DATA = 5;
  private static final int E_MACHINE = 18;
  private static final int E_FLAGS = 36;
  private static final int ELFDATA2MSB = 2;
  private static final int EM_SH = 42;
  private static final int EF_SH_MACH_MASK = 0x1F;

  private static final Map<Integer, String> OTHER_MACHINES =
      Map.of(
          3, "x86", 8, "MIPS", 20, "PowerPC", 40, "ARM", 62, "x86-64", 183, "ARM64", 243, "RISC-V");

  /** What GCC's -m4-nofpu leaves in the flags. */
  private static final int SH4A_NOFPU = 0x11;

  /** Older GCCs leave these, but so does the assembler for code that happens not to use the FPU. */
  private static final Set<Integer> SH4_NOFPU = Set.of(0x10, 0x12);

  /** The variants with instructions that an SH-4 lacks. */
  private static final Map<Integer, String> OTHER_VARIANTS =
      Map.of(0x4, "SH-DSP", 0x5, "SH3-DSP", 0x6, "SH4AL-DSP", 0xD, "SH-2A", 0x13, "SH-2A");

  private ObjectFile() {}

  /** What is wrong with it, as the rest of a sentence. */
  static Optional<String> objection(ByteBuffer object) {
    String text = StandardCharsets.ISO_8859_1.decode(object.duplicate()).toString();
    if (!text.startsWith(MAGIC) || text.length() < HEADER_BYTES) {
      return Optional.of("is not an ELF object file");
    }
    boolean bigEndian = object.get(EI_DATA) == ELFDATA2MSB;
    object.order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    int machine = Short.toUnsignedInt(object.getShort(E_MACHINE));
    if (machine != EM_SH) {
      return otherCpu(OTHER_MACHINES.getOrDefault(machine, "ELF machine " + machine));
    }
    if (bigEndian) {
      return Optional.of("is big endian, and the Dreamcast is little endian; compile with -ml");
    }
    int variant = object.getInt(E_FLAGS) & EF_SH_MACH_MASK;
    if (OTHER_VARIANTS.containsKey(variant)) {
      return otherCpu(OTHER_VARIANTS.get(variant));
    }
    if (variant == SH4A_NOFPU || (SH4_NOFPU.contains(variant) && text.contains("GCC: ("))) {
      return Optional.of(FloatAbi.complaint("-m4-nofpu"));
    }
    return text.contains("__gnu_lto_slim")
        ? Optional.of("has no machine code, only GCC's own for -flto; add -ffat-lto-objects")
        : Optional.empty();
  }

  private static Optional<String> otherCpu(String cpu) {
    return Optional.of("is code for " + cpu + ", not for the SH-4; compile with sh-elf-gcc");
  }
}
