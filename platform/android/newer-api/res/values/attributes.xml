<?xml version="1.0" encoding="utf-8"?>
<!-- What Debian 12's framework resources, which end at API 29, lack. -->
<resources>
    <attr name="enableOnBackInvokedCallback" format="boolean" />
    <public type="attr" name="enableOnBackInvokedCallback" id="0x0101066c" />
</resources>
