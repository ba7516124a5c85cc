# The same program without CMake. pkg-config finds convc, its runtime and the image libraries.
CONVC := $(shell pkg-config --variable=convc convc)
PACKAGES := convc libpng libjpeg libexif
CPPFLAGS += -I build -I ../image_file $(shell pkg-config --cflags $(PACKAGES))
LDLIBS += $(shell pkg-config --libs $(PACKAGES))

build/classify_digits: classify_digits.c ../image_file/image_file.c build/lenet.h build/lenet.o
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(filter %.c %.o,$^) $(LDLIBS) -o $@

# One command writes both files. The depfile adds the weights that the spec names.
build/lenet.o build/lenet.h &: ../../specs/lenet.yaml $(CONVC)
	$(CONVC) compile ../../specs/lenet.yaml -o build --emit obj --target portable --depfile build/lenet.d

-include build/lenet.d

# An old depfile may list weights that have since been renamed.
%.safetensors: ;
