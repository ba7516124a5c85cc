// Replaces the compiler's header: XCR0 has the value MOCK_XCR0.
#pragma once

#define _xgetbv(index) MOCK_XCR0
