"""Gives the compositor at WAYLAND_DISPLAY a pointer, until this script or the compositor ends.

A headless sway has none, so it sends no clicks to windows. Debian 12 has no tool that adds one.
"""

import os
import socket
import struct

MANAGER_NAME = b"zwlr_virtual_pointer_manager_v1\0"
# The ids of Wayland objects. The first is fixed, and a client numbers the others in order.
DISPLAY, REGISTRY, MANAGER, POINTER = 1, 2, 3, 4
NO_SEAT = 0

connection = socket.socket(socket.AF_UNIX)
connection.connect(os.environ["WAYLAND_DISPLAY"])
events = connection.makefile("rb")


def send(target, request, arguments):
    connection.sendall(struct.pack("IHH", target, request, 8 + len(arguments)) + arguments)


def find_manager():
    """Returns the manager's number, name and version, as the registry announces them."""
    while True:
        _, _, size = struct.unpack("IHH", events.read(8))
        arguments = events.read(size - 8)
        if MANAGER_NAME in arguments:
            return arguments


send(DISPLAY, 1, struct.pack("I", REGISTRY))  # get_registry
send(REGISTRY, 0, find_manager() + struct.pack("I", MANAGER))  # bind
send(MANAGER, 0, struct.pack("II", NO_SEAT, POINTER))  # create_virtual_pointer
events.read()
