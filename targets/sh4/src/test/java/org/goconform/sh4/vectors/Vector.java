package org.goconform.sh4.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.sh4.cpu.Registers.BANK;
import static org.goconform.sh4.cpu.Registers.DBR;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.FUEL;
import static org.goconform.sh4.cpu.Registers.GBR;
import static org.goconform.sh4.cpu.Registers.M;
import static org.goconform.sh4.cpu.Registers.MACH;
import static org.goconform.sh4.cpu.Registers.MACL;
import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.Q_XOR_M;
import static org.goconform.sh4.cpu.Registers.SGR;
import static org.goconform.sh4.cpu.Registers.SPC;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.SSR;
import static org.goconform.sh4.cpu.Registers.T;
import static org.goconform.sh4.cpu.Registers.VBR;
import static org.goconform.sh4.cpu.Registers.XF;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.goconform.sh4.cpu.Bus;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.Ram;
import org.goconform.sh4.cpu.Registers;
import org.goconform.sh4.engine.CodeCache;
import org.goconform.sh4.engine.Dispatcher;
import org.goconform.sh4.engine.Host;
import org.goconform.sh4.engine.RamAccess;

/** One recorded case, and the flat memory without exceptions in which it was recorded. */
final class Vector implements Bus, Host {
  private static final int DATA_OFFSET = 4096;
  private static final Map<String, Integer> SINGLE =
      Map.ofEntries(
          Map.entry("GBR", GBR),
          Map.entry("SR", SR),
          Map.entry("SSR", SSR),
          Map.entry("SPC", SPC),
          Map.entry("VBR", VBR),
          Map.entry("SGR", SGR),
          Map.entry("DBR", DBR),
          Map.entry("MACL", MACL),
          Map.entry("MACH", MACH),
          Map.entry("PR", PR),
          Map.entry("FPSCR", FPSCR),
          Map.entry("FPUL", FPUL));
  private static final Map<String, Integer> ARRAYS =
      Map.of("R", 0, "R_", BANK, "FP0", FR, "FP1", XF);

  final int[] initial;
  final int[] expected;
  final int expectedPc;
  final int word;
  final JsonObject access;
  private final JsonObject json;
  private final int start;
  private final List<Integer> fetches = new ArrayList<>();
  private Cpu cpu;
  private Dispatcher dispatcher;
  int finalPc;
  Long written;

  Vector(JsonObject json) {
    this.json = json;
    initial = registers(json.getAsJsonObject("initial"));
    expected = registers(json.getAsJsonObject("final"));
    start = json.getAsJsonObject("initial").get("PC").getAsBigInteger().intValue();
    expectedPc = json.getAsJsonObject("final").get("PC").getAsBigInteger().intValue();
    word = fetch(start + 2);
    access = json.getAsJsonArray("cycles").get(1).getAsJsonObject();
    json.getAsJsonArray("cycles")
        .forEach(cycle -> fetches.add((int) cycle.getAsJsonObject().get("fetch_addr").getAsLong()));
  }

  private static int[] registers(JsonObject state) {
    int[] registers = new int[Registers.COUNT];
    SINGLE.forEach((name, index) -> registers[index] = (int) state.get(name).getAsLong());
    ARRAYS.forEach(
        (name, index) -> {
          for (int i = 0; i < state.getAsJsonArray(name).size(); i++) {
            registers[index + i] = (int) state.getAsJsonArray(name).get(i).getAsLong();
          }
        });
    registers[T] = registers[SR] & 1;
    registers[Q_XOR_M] = (registers[SR] >> 8 ^ registers[SR] >> 9) & 1;
    registers[M] = registers[SR] >> 9 & 1;
    registers[SR] &= ~0x301;
    return registers;
  }

  Long field(String name) {
    return access.has(name) ? access.get(name).getAsBigInteger().longValue() : null;
  }

  /**
   * Runs the four instructions and gives the registers. RAM is moved under the data address, so
   * that translated code makes the access itself. Only the instruction under test counts as code.
   */
  int[] run(int hotAfter, int[] memory) {
    Long address = access.has("read_addr") ? field("read_addr") : field("write_addr");
    int base = address == null ? 0 : address.intValue() - DATA_OFFSET;
    while (holdsCode(base)) {
      base += 3 * Ram.SIZE;
    }
    int code = start + 2 - base;
    int length = 2 * InstructionSet.decode(word).length();
    var layout = new Ram.Layout(base, code, code + length);
    cpu = new Cpu(new Ram(layout, memory), this);
    dispatcher = new Dispatcher(cpu, this, new CodeCache(layout, RamAccess.best(), null), hotAfter);
    System.arraycopy(initial, 0, cpu.registers(), 0, initial.length);
    memory[(Ram.MEMORY_AT + DATA_OFFSET) / 4] =
        access.has("read_val") ? field("read_val").intValue() : 0;
    boolean loops =
        layout.codeIndex(expectedPc) >= 0
            || fetches.stream().filter(a -> layout.codeIndex(a) >= 0).count() > length / 2;
    dispatcher.setCounters(0, loops ? 4 : 1000);
    try {
      dispatcher.run(start);
    } catch (Stop stop) {
      finalPc = cpu.pc();
    }
    if (written == null && access.has("write_val")) {
      written = Integer.toUnsignedLong(memory[(Ram.MEMORY_AT + DATA_OFFSET) / 4]);
    }
    cpu.registers()[FUEL] = 0;
    return Arrays.copyOf(cpu.registers(), Registers.COUNT);
  }

  private boolean holdsCode(int base) {
    return fetches.stream().anyMatch(a -> Ram.holds(1, a - base));
  }

  private static final class Stop extends RuntimeException {}

  @Override
  public int reached(int address) {
    if (dispatcher.instructions() == 4) {
      throw new Stop();
    }
    assertThat(address).as("fetch").isEqualTo(fetches.get((int) dispatcher.instructions()));
    return address;
  }

  @Override
  public void budgetSpent() {
    throw new Stop();
  }

  @Override
  public int fetch(int address) {
    int index = Integer.rotateRight(address - start, 1);
    return json.getAsJsonArray("opcodes").get(index >= 0 && index < 4 ? index : 4).getAsInt();
  }

  @Override
  public long read(int size, int address) {
    assertThat(Integer.toUnsignedLong(address)).as("read address").isEqualTo(field("read_addr"));
    return field("read_val");
  }

  @Override
  public void write(int size, int address, long value) {
    assertThat(Integer.toUnsignedLong(address)).as("write address").isEqualTo(field("write_addr"));
    written = value & -1L >>> (64 - 8 * size);
  }

  @Override
  public void prefetch(int address) {
    throw new AssertionError("no vector has PREF");
  }

  @Override
  public void trap(int number) {
    throw new AssertionError("the TRAPA file is excluded");
  }

  @Override
  public void raise(Event event) {
    if (event == Event.SLEEP) {
      throw new Stop();
    }
    assertThat(event).isIn(Event.PRIVILEGED_INSTRUCTION, Event.FPU_DISABLED);
  }
}
