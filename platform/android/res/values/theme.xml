<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="backdrop">#14122B</color>

    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:colorBackground">@color/backdrop</item>
        <item name="android:windowBackground">@color/backdrop</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
        <!-- Android would lay this over the focused view, the whole game, for a keyboard. -->
        <item name="android:selectableItemBackground">@null</item>
    </style>
</resources>
