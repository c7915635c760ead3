#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    return expound::test::runSuites(QApplication::arguments());
}
