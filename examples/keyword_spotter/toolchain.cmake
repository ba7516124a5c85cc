# A Cortex-M4F with no operating system: Arm's MPS2 board with the AN386 image, as QEMU emulates it.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)

set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY) # a program does not link without the board's files

# Semihosting joins the program's standard streams and its exit status to QEMU's.
set(CMAKE_CROSSCOMPILING_EMULATOR
    qemu-system-arm -machine mps2-an386 -display none -monitor none -serial none -semihosting -kernel)
