package org.goconform.unicorn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.goconform.guest.images.Images;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ArmMachineTest {
  private static final ArmImage IMAGE = new ArmImage(Images.resource(ArmImage.class, "arm.elf"));
  private static final int BRANCH_TO_ITSELF = 0xEAFFFFFE;

  private final ArmMachine machine = new ArmMachine(IMAGE, false);
  private final int strlen = IMAGE.address("strlen").orElseThrow();

  @AfterEach
  void close() {
    machine.close();
  }

  @Test
  void aFaultNamesItsAddressAndFunctionAndTheMachineGoesOn() {
    assertThatThrownBy(() -> machine.call(strlen, 0x1234, 0, 0, 0))
        .isInstanceOfSatisfying(
            Halt.class, halt -> assertThat(halt.ending()).isEqualTo(Ending.CRASHED))
        .hasMessageContainingAll("0x00001234", "strlen");
    machine.write32(ArmMemory.START + 100, 0x6261);
    assertThat(machine.call(strlen, ArmMemory.START + 100, 0, 0, 0)).isEqualTo(2);
  }

  @Test
  void anEndlessLoopSpendsTheBudget() {
    machine.write32(strlen, BRANCH_TO_ITSELF);
    machine.budget(100_000);

    assertThatThrownBy(() -> machine.call(strlen, 0, 0, 0, 0))
        .isInstanceOfSatisfying(
            Halt.class, halt -> assertThat(halt.ending()).isEqualTo(Ending.TIMED_OUT));
  }

  @Test
  void theHostCannotReachOutsideMemory() {
    assertThatThrownBy(() -> machine.read(ArmMemory.START + ArmMemory.SIZE - 2, 4))
        .isInstanceOf(Halt.class);
    assertThatThrownBy(() -> machine.read(ArmMemory.START, -1)).isInstanceOf(Halt.class);
  }

  @Test
  void useAfterCloseIsAnExceptionAndNotTheEndOfTheJvm() {
    machine.close();

    assertThatThrownBy(() -> machine.read8(ArmMemory.START))
        .isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> machine.call(strlen, 0, 0, 0, 0))
        .isInstanceOf(IllegalStateException.class);
  }
}
