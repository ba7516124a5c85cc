/* The board has far more memory. These are the sizes of a small Cortex-M4, so that the link fails if we outgrow it. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 96K
}

ENTRY(board_reset)

SECTIONS {
  .text : {
    KEEP(*(.vectors))
    *(.text*)
  } > FLASH
  .rodata : { *(.rodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH

  .data : {
    data_start = .;
    *(.data*)
    data_end = .;
  } > RAM AT > FLASH
  data_in_flash = LOADADDR(.data);
  .bss (NOLOAD) : {
    bss_start = .;
    *(.bss* COMMON)
    bss_end = .;
  } > RAM

  /* Room for the stack, which starts at the top of RAM. Only the harness has a heap, which starts at `end`. */
  .stack (NOLOAD) : ALIGN(8) {
    end = .;
    . += 2K;
  } > RAM
  stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
