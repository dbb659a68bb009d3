package org.goconform.sh4;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import net.fornwall.jelf.ElfException;
import net.fornwall.jelf.ElfFile;
import net.fornwall.jelf.ElfSectionHeader;
import net.fornwall.jelf.ElfSegment;
import net.fornwall.jelf.ElfSymbol;
import net.fornwall.jelf.ElfSymbolTableSection;
import org.goconform.sh4.cpu.Ram;
import org.goconform.sh4.engine.CodeCache;
import org.goconform.sh4.engine.RamAccess;
import org.jspecify.annotations.Nullable;

/**
 * A linked SH-4 program. Boards on any thread may share one, and then share its translated code.
 */
public final class Image {
  private static final int EM_SH = 42;
  private static final int SHF_ALLOC_EXECINSTR = 6;

  private final ByteBuffer file;
  private final int entry;
  private final List<Segment> segments = new ArrayList<>();
  private final List<Symbol> symbols = new ArrayList<>();
  private final Map<String, Symbol> byName = new HashMap<>();
  private final NavigableMap<Long, Symbol> byAddress = new TreeMap<>();
  private final Ram.Layout layout;
  private final Map<Symbol, String> units = new HashMap<>();
  private final RamAccess access;
  private final SourceLines lines;
  private volatile CodeCache cache;
  private @Nullable Coverage coverage;

  private record Segment(int address, ByteBuffer bytes) {}

  private Image(byte[] bytes, RamAccess access, SourceLines lines) {
    this.access = access;
    this.lines = lines;
    file = ByteBuffer.wrap(bytes);
    ElfFile elf = ElfFile.from(bytes);
    require(elf.e_machine == EM_SH && elf.is32Bits(), "it is for another CPU than the SH-4");
    require(elf.ei_data == ElfFile.DATA_LSB, "it is big endian");
    require(elf.e_type == ElfFile.ET_EXEC, "it is not a linked executable");
    entry = (int) elf.e_entry;
    readSegments(elf);
    readSymbols(elf.getSymbolTableSection());
    layout = findCode(elf);
    cache = new CodeCache(layout, access, null);
  }

  /**
   * Reads an ELF executable.
   *
   * @throws IllegalArgumentException naming the cause, if the board cannot run it
   */
  public static Image of(byte[] elf) {
    return of(elf, SourceLines.NONE);
  }

  /** The same, with a way to tell the source of its instructions. */
  public static Image of(byte[] elf, SourceLines lines) {
    return of(elf, RamAccess.best(), lines);
  }

  static Image of(byte[] elf, RamAccess access) {
    return of(elf, access, SourceLines.NONE);
  }

  private static Image of(byte[] elf, RamAccess access, SourceLines lines) {
    try {
      return new Image(elf.clone(), access, lines);
    } catch (ElfException | IndexOutOfBoundsException e) {
      throw new IllegalArgumentException("cannot load the program: it is not a whole ELF file", e);
    }
  }

  private static void require(boolean condition, String cause) {
    if (!condition) {
      throw new IllegalArgumentException("cannot load the program: " + cause);
    }
  }

  private void readSegments(ElfFile elf) {
    for (int i = 0; i < elf.e_phnum; i++) {
      ElfSegment segment = elf.getProgramHeader(i);
      if (segment.p_type == ElfSegment.PT_LOAD && segment.p_memsz != 0) {
        int address = (int) segment.p_vaddr;
        long end =
            (address & (Ram.SIZE - 1)) + Math.max(segment.p_memsz & 0xFFFFFFFFL, segment.p_filesz);
        if (!MemoryMap.isRam(address) || end > Ram.SIZE) {
          require(
              false,
              String.format("its segment at 0x%08x is not within the 16 MB of RAM", address));
        }
        segments.add(
            new Segment(
                address,
                file.slice((int) segment.p_offset, (int) segment.p_filesz)
                    .order(ByteOrder.LITTLE_ENDIAN)));
      }
    }
  }

  private void readSymbols(@Nullable ElfSymbolTableSection table) {
    String unit = "";
    for (ElfSymbol raw : table == null ? new ElfSymbol[0] : table.symbols) {
      if (raw.getType() == ElfSymbol.STT_FILE && raw.st_name != 0) {
        unit = raw.getName();
      }
      if (raw.st_name == 0 || raw.st_shndx == 0 || raw.getType() > ElfSymbol.STT_FUNC) {
        continue;
      }
      String name = raw.getName();
      var symbol =
          new Symbol(
              name.startsWith("_") ? name.substring(1) : name,
              (int) raw.st_value,
              (int) raw.st_size,
              raw.getType() == ElfSymbol.STT_FUNC);
      symbols.add(symbol);
      if (raw.getBinding() == ElfSymbol.BINDING_LOCAL) {
        units.put(symbol, unit);
      }
      byName.put(symbol.name(), symbol); // ELF lists globals last, so they win over locals.
      long address = Integer.toUnsignedLong(symbol.address());
      Symbol other = byAddress.get(address);
      if (other == null || other.size() < symbol.size()) {
        byAddress.put(address, symbol);
      }
    }
    // A label inside a function must not hide it.
    long coveredTo = 0;
    for (var i = byAddress.entrySet().iterator(); i.hasNext(); ) {
      var next = i.next();
      if (next.getKey() < coveredTo) {
        i.remove();
      } else {
        coveredTo = next.getKey() + next.getValue().size();
      }
    }
  }

  private static Ram.Layout findCode(ElfFile elf) {
    int base = (int) elf.e_entry & -Ram.SIZE;
    int start = Ram.SIZE;
    int end = 0;
    for (int i = 0; i < elf.e_shnum; i++) {
      ElfSectionHeader section = elf.getSection(i).header;
      int offset = (int) section.sh_addr - base;
      if ((section.sh_flags & SHF_ALLOC_EXECINSTR) == SHF_ALLOC_EXECINSTR && Ram.holds(2, offset)) {
        start = Math.min(start, offset);
        end = (int) Math.max(end, Math.min(Ram.SIZE, offset + section.sh_size));
      }
    }
    require(start < end && MemoryMap.isRam(base), "it has no code in RAM at its entry point");
    return new Ram.Layout(base, start, end);
  }

  public int entry() {
    return entry;
  }

  public List<Symbol> symbols() {
    return Collections.unmodifiableList(symbols);
  }

  /** The file whose own a symbol is, such as a static function; empty for a global one. */
  public Optional<String> unitOf(Symbol symbol) {
    return Optional.ofNullable(units.get(symbol));
  }

  /** The file that it was read from. */
  public byte[] elf() {
    return file.array().clone();
  }

  /** What has run on the boards that were made after the first call. They keep their speed. */
  public synchronized Coverage cover() {
    if (coverage == null) {
      coverage = new Coverage(this);
      cache = new CodeCache(layout, access, coverage.executed());
    }
    return coverage;
  }

  /** See {@link SourceLines#at}. */
  public List<List<SourceLines.Line>> sources(List<Integer> addresses) {
    return lines.at(this, addresses);
  }

  /** A line for each of these instructions, after one for each inlined function that it lies in. */
  List<String> frames(List<Integer> addresses) {
    List<String> frames = new ArrayList<>();
    List<List<SourceLines.Line>> sources = sources(addresses);
    for (int i = 0; i < addresses.size(); i++) {
      List<SourceLines.Line> nest = sources.get(i);
      if (nest.isEmpty()) {
        frames.add(describe(addresses.get(i)));
      }
      for (int depth = 0; depth < nest.size(); depth++) {
        frames.add(nest.get(depth) + (depth < nest.size() - 1 ? ", inlined" : ""));
      }
    }
    return frames;
  }

  public Optional<Symbol> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /**
   * Where a symbol is.
   *
   * @throws IllegalArgumentException if there is none of that name
   */
  public int address(String name) {
    Symbol symbol = byName.get(name);
    if (symbol == null) {
      throw new IllegalArgumentException("the program has no symbol " + name);
    }
    return symbol.address();
  }

  /** The symbol that covers an address. One without a size covers the code up to the next. */
  public Optional<Symbol> symbolAt(int address) {
    var below = byAddress.floorEntry(Integer.toUnsignedLong(address));
    if (below == null) {
      return Optional.empty();
    }
    Symbol symbol = below.getValue();
    long distance = Integer.toUnsignedLong(address - symbol.address());
    boolean covers =
        symbol.size() > 0
            ? distance < symbol.size()
            : distance == 0 || layout.codeIndex(address & ~1) >= 0;
    return covers ? Optional.of(symbol) : Optional.empty();
  }

  /** An address with its symbol, such as {@code 0x8c010a3e (memmove+0x1a)}. */
  public String describe(int address) {
    String number = String.format("0x%08x", address);
    return symbolAt(address)
        .map(
            s ->
                s.address() == address
                    ? s.name()
                    : s.name() + "+0x" + Integer.toHexString(address - s.address()))
        .map(name -> number + " (" + name + ")")
        .orElse(number);
  }

  /** The addresses of a function's instructions, in order, without the data among them. */
  public List<Integer> instructions(Symbol function) {
    return FunctionCode.of(this, function);
  }

  /** The 16 bits at an address, as they are loaded. */
  public int word(int address) {
    for (Segment segment : segments) {
      int offset = address - segment.address();
      if (offset >= 0 && offset < segment.bytes().limit() - 1) {
        return segment.bytes().getChar(offset);
      }
    }
    return 0;
  }

  Ram.Layout layout() {
    return layout;
  }

  CodeCache cache() {
    return cache;
  }

  void loadInto(Board board) {
    for (Segment segment : segments) {
      byte[] bytes = new byte[segment.bytes().remaining()];
      segment.bytes().get(0, bytes);
      board.write(segment.address(), bytes);
    }
  }
}
