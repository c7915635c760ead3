#pragma once

#include "engine/labs/rsa/exchange.h"

#include <QRectF>

#include <array>
#include <vector>

namespace expound::ui {

/// Where the parts of the picture of an exchange stand. Side by side, the message goes down the sender's
/// lane, across the eavesdropper's and up the receiver's, so that what comes back stands level with what was
/// sent. With too little width the lanes are stacked, and it goes straight down.
struct WayLayout {
    struct Lane {
        QRectF whole;
        QRectF name;
        QRectF holds;
        /// The room that its stages leave.
        QRectF note;
    };

    /// The size of ordinary type here, in pixels.
    double unit = 1;
    bool isStacked = false;
    /// By place, and by stage.
    std::array<Lane, 3> lanes;
    std::vector<QRectF> boxes;

    static WayLayout of(const Exchange& exchange, QSizeF size, double em);
    static double leastHeight(const Exchange& exchange, double width, double em);
};

} // namespace expound::ui
