package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Fields.unsigned8;
import static org.goconform.sh4.cpu.InstructionSet.fill;
import static org.goconform.sh4.cpu.Registers.BANK;
import static org.goconform.sh4.cpu.Registers.DBR;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.GBR;
import static org.goconform.sh4.cpu.Registers.MACH;
import static org.goconform.sh4.cpu.Registers.MACL;
import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.SGR;
import static org.goconform.sh4.cpu.Registers.SPC;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.SSR;
import static org.goconform.sh4.cpu.Registers.T;
import static org.goconform.sh4.cpu.Registers.VBR;

import org.goconform.sh4.cpu.Datapath.Routine;
import org.goconform.sh4.cpu.Instruction.Flow;

/** System control instructions. The board has no cache or MMU for them to manage. */
final class SystemControl {
  private final InstructionSet set;

  private SystemControl(InstructionSet set) {
    this.set = set;
  }

  static void define(InstructionSet set) {
    var group = new SystemControl(set);
    group.flagsAndModes();
    group.systemRegister("0000", "mach", MACH);
    group.systemRegister("0001", "macl", MACL);
    group.systemRegister("0010", "pr", PR);
    group.fpuRegister("0101", "fpul", FPUL);
    group.fpuRegister("0110", "fpscr", FPSCR);
    group.controlRegisters();
  }

  private void flagsAndModes() {
    set.add("0000000000001001", "nop", (c, w) -> {});
    set.add("0000000000001000", "clrt", (c, w) -> c.set(T, c.constant(0)));
    set.add("0000000000011000", "sett", (c, w) -> c.set(T, c.constant(1)));
    set.add("0000000001001000", "clrs", (c, w) -> c.set(SR, c.mask(c.get(SR), ~Cpu.SR_S)));
    set.add("0000000001011000", "sets", (c, w) -> c.set(SR, c.or(c.get(SR), c.constant(Cpu.SR_S))));
    set.add(
        "0000000000101000",
        "clrmac",
        (c, w) -> {
          c.set(MACH, c.constant(0));
          c.set(MACL, c.constant(0));
        });
    set.add("0000nnnn11000011", "movca.l r0,@r%n", (c, w) -> c.store(4, c.get(n(w)), c.get(0)));
    set.add("0000nnnn10010011", "ocbi @r%n", (c, w) -> {});
    set.add("0000nnnn10100011", "ocbp @r%n", (c, w) -> {});
    set.add("0000nnnn10110011", "ocbwb @r%n", (c, w) -> {});
    set.routine(
        "0000nnnn10000011", "pref @r%n", Flow.NEXT, (cpu, w) -> cpu.bus().prefetch(cpu.get(n(w))));
    set.routine(
        "11000011iiiiiiii", "trapa #%u", Flow.SYSTEM, (cpu, w) -> cpu.bus().trap(unsigned8(w)));
    privileged("0000000000111000", "ldtlb", Flow.NEXT, (cpu, w) -> {});
    privileged(
        "0000000000011011", "sleep", Flow.NEXT, (cpu, w) -> cpu.bus().raise(Bus.Event.SLEEP));
    privileged(
        "0000000000101011", "rte", Flow.DELAYED_BRANCH, (cpu, w) -> cpu.returnFromException());
  }

  private void systemRegister(String code, String name, int register) {
    set.add(
        fill("0100nnnn*1010", code),
        fill("lds r%n,*", name),
        (c, w) -> c.set(register, c.get(n(w))));
    set.add(
        fill("0100nnnn*0110", code),
        fill("lds.l @r%n+,*", name),
        (c, w) -> c.set(register, DataTransfer.pop(c, 4, n(w))));
    set.add(
        fill("0000nnnn*1010", code),
        fill("sts *,r%n", name),
        (c, w) -> c.set(n(w), c.get(register)));
    set.add(
        fill("0100nnnn*0010", code),
        fill("sts.l *,@-r%n", name),
        (c, w) -> DataTransfer.push(c, 4, n(w), c.get(register)));
  }

  private void fpuRegister(String code, String name, int register) {
    FloatingPoint.add(
        set,
        fill("0100nnnn*1010", code),
        fill("lds r%n,*", name),
        (c, w) -> FloatingPoint.write(c, register, c.get(n(w))));
    FloatingPoint.add(
        set,
        fill("0100nnnn*0110", code),
        fill("lds.l @r%n+,*", name),
        (c, w) -> FloatingPoint.write(c, register, DataTransfer.pop(c, 4, n(w))));
    FloatingPoint.add(
        set,
        fill("0000nnnn*1010", code),
        fill("sts *,r%n", name),
        (c, w) -> c.set(n(w), c.get(register)));
    FloatingPoint.add(
        set,
        fill("0100nnnn*0010", code),
        fill("sts.l *,@-r%n", name),
        (c, w) -> DataTransfer.push(c, 4, n(w), c.get(register)));
  }

  private void controlRegisters() {
    set.add("0100nnnn00011110", "ldc r%n,gbr", (c, w) -> c.set(GBR, c.get(n(w))));
    set.add(
        "0100nnnn00010111", "ldc.l @r%n+,gbr", (c, w) -> c.set(GBR, DataTransfer.pop(c, 4, n(w))));
    set.add("0000nnnn00010010", "stc gbr,r%n", (c, w) -> c.set(n(w), c.get(GBR)));
    set.add(
        "0100nnnn00010011", "stc.l gbr,@-r%n", (c, w) -> DataTransfer.push(c, 4, n(w), c.get(GBR)));
    controlRegister("0000", "sr", SR);
    controlRegister("0010", "vbr", VBR);
    controlRegister("0011", "ssr", SSR);
    controlRegister("0100", "spc", SPC);
    for (int i = 0; i < 8; i++) {
      controlRegister(
          Integer.toBinaryString(8 + i), fill("r*_bank", Integer.toString(i)), BANK + i);
    }
    privileged("0100nnnn11111010", "ldc r%n,dbr", Flow.NEXT, load(DBR));
    privileged("0100nnnn11110110", "ldc.l @r%n+,dbr", Flow.NEXT, pop(DBR));
    privileged("0000nnnn11111010", "stc dbr,r%n", Flow.NEXT, store(DBR));
    privileged("0100nnnn11110010", "stc.l dbr,@-r%n", Flow.NEXT, push(DBR));
    privileged("0000nnnn00111010", "stc sgr,r%n", Flow.NEXT, store(SGR));
    privileged("0100nnnn00110010", "stc.l sgr,@-r%n", Flow.NEXT, push(SGR));
  }

  private void controlRegister(String code, String name, int register) {
    Flow loading = register == SR ? Flow.SYSTEM : Flow.NEXT;
    privileged(fill("0100nnnn*1110", code), fill("ldc r%n,*", name), loading, load(register));
    privileged(fill("0100nnnn*0111", code), fill("ldc.l @r%n+,*", name), loading, pop(register));
    privileged(fill("0000nnnn*0010", code), fill("stc *,r%n", name), Flow.NEXT, store(register));
    privileged(fill("0100nnnn*0011", code), fill("stc.l *,@-r%n", name), Flow.NEXT, push(register));
  }

  private static Routine load(int register) {
    return (cpu, w) -> cpu.writeControl(register, cpu.get(n(w)));
  }

  private static Routine pop(int register) {
    return (cpu, w) -> cpu.writeControl(register, DataTransfer.pop(cpu, 4, n(w)));
  }

  private static Routine store(int register) {
    return (cpu, w) -> cpu.set(n(w), cpu.readControl(register));
  }

  private static Routine push(int register) {
    return (cpu, w) -> DataTransfer.push(cpu, 4, n(w), cpu.readControl(register));
  }

  private void privileged(String pattern, String syntax, Flow flow, Routine routine) {
    set.routine(
        pattern,
        syntax,
        flow,
        (cpu, w) -> {
          if (!cpu.isPrivileged()) {
            cpu.bus().raise(Bus.Event.PRIVILEGED_INSTRUCTION);
          }
          routine.run(cpu, w);
        });
  }
}
