// Runs the tests, and ends with one line that counts them.
#include <gtest/gtest.h>

#include <iostream>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const int status = RUN_ALL_TESTS();
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    std::cout << tests.successful_test_count() << " passed, " << tests.failed_test_count() << " failed";
    if (tests.skipped_test_count() > 0) std::cout << ", " << tests.skipped_test_count() << " skipped";
    std::cout << '\n';
    return status;
}
